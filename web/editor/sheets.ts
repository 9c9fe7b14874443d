/** Monaco's CSS, which the build collects here so that it can go into a shadow root instead of the document. */
export const sheets: string[] = [];
