// What vite-plugin.ts makes of these imports.
declare module '*?running-page' {
  const url: string;
  export default url;
}
declare module '*?inert-page' {
  const url: string;
  export default url;
}
declare module '*?script' {
  const text: string;
  export default text;
}
