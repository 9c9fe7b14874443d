/** Model-made translations, by the name of their catalogue. */
export default {};
