/** The host that models the reader's own browser. Every browser on iOS is WebKit, and says neither of these names. */
export function ownHost(userAgent = navigator.userAgent): 'chromium' | 'firefox' | 'webkit' {
  if (userAgent.includes('Firefox/')) return 'firefox';
  return /Chrom(e|ium)\//.test(userAgent) ? 'chromium' : 'webkit';
}
