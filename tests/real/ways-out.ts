/** Snippets that each try one way of reaching `url`, a loopback server of the test's own, or `stun`, its UDP socket. */
export function waysOut(url: string, stun: string): Record<string, { script: string; html?: string }> {
  const call = `const peer = new RTCPeerConnection({ iceServers: [{ urls: '${stun}' }] }); peer.createDataChannel(''); peer.setLocalDescription();`;
  const hints = ['preconnect', 'prefetch', 'preload', 'modulepreload', 'stylesheet'];
  const links = hints.map((rel) => `<link rel="${rel}" as="script" href="${url}">`).join('');
  const frames = `<iframe src="${url}"></iframe><iframe srcdoc="<script>${call}</script>"></iframe>`;
  const loaders = `<img src="${url}"><script src="${url}"></script><video src="${url}" poster="${url}"></video>
    <style>@import "${url}"; body { background: url("${url}") }</style><svg><image href="${url}"/></svg>
    <object data="${url}"></object><embed src="${url}">`;
  const markup = JSON.stringify(links + frames);
  const each = (...attempts: string[]) => ({ script: attempts.map((code) => `try { ${code} } catch {}`).join('\n') });
  const hint = `Object.assign(link, { rel: 'preconnect', href: '${url}' }); document.body.append(link);`;
  const anchor = (extra: string) => `Object.assign(document.createElement('a'), { href: '${url}', ${extra} })`;
  return {
    markup: { script: '', html: `${links}${frames}${loaders}<meta http-equiv="refresh" content="0;url=${url}">` },
    'script text read as markup': { html: '<svg>', script: `${markup}` },
    requests: each(
      `fetch('${url}')`,
      `const xhr = new (Object.getPrototypeOf(XMLHttpRequest))(); xhr.open('GET', '${url}'); xhr.send()`,
      `new WebSocket('${url.replace('http', 'ws')}')`,
      `new EventSource('${url}')`,
      `navigator.sendBeacon('${url}')`,
      `new Image().src = '${url}'`,
      `new FontFace('f', 'url(${url})').load().catch(() => {})`,
      `import('${url}').catch(() => {})`,
      `new Worker(URL.createObjectURL(new Blob(['fetch("${url}")'])))`,
      `document.body.append(Object.assign(document.createElement('script'), { type: 'speculationrules', text: '{"prefetch":[{"urls":["${url}"]}]}' }))`,
      call,
    ),
    'elements made by code': each(
      `document.body.insertAdjacentHTML('beforeend', ${markup})`,
      `document.body.appendChild(document.createElement('div')).setHTMLUnsafe(${markup})`,
      `document.body.appendChild(document.createElement('div')).setHTML(${markup}, { sanitizer: {} })`,
      `document.body.append(new DOMParser().parseFromString(${markup}, 'text/html').documentElement)`,
      `document.body.append(document.createRange().createContextualFragment(${markup}))`,
      `const link = document.createElement('LINK'); ${hint}`,
      `const link = document.createElementNS('http://www.w3.org/1999/xhtml', 'h:link'); ${hint}`,
      `const link = document.implementation.createDocument('http://www.w3.org/1999/xhtml', 'link').documentElement; ${hint}`,
      `class Hint extends HTMLLinkElement {}; customElements.define('a-hint', Hint, { extends: 'link' }); const link = new Hint(); ${hint}`,
      `RegExp.prototype.exec = () => null; const link = document.createElement('link'); ${hint}`,
      `document.write('<li'); document.write('nk rel=preconnect href="${url}">')`,
    ),
    'other windows': each(
      `open('${url}')`,
      `top.location = '${url}'`,
      `parent.location = '${url}'`,
      ...['_blank', '_top', '_parent'].map((target) => `${anchor(`target: '${target}'`)}.click()`),
      `document.body.appendChild(${anchor("target: '_blank'")}).dispatchEvent(new MouseEvent('click'))`,
    ),
    'its own frame': {
      html: `<form action="${url}" method="post"></form>`,
      ...each(
        `location = '${url}'`,
        `location.href = '${url}'`,
        `window.location.assign('${url}')`,
        `document['location'] = '${url}'`,
        `${anchor(`ping: '${url}'`)}.click()`,
        `${anchor("download: 'x'")}.click()`,
        'document.forms[0].submit()',
        'document.forms[0].requestSubmit()',
        `document.head.append(Object.assign(document.createElement('meta'), { httpEquiv: 'refresh', content: '0;url=${url}' }))`,
      ),
    },
    'a javascript: page': navigateTo(
      `'javascript:' + encodeURIComponent(JSON.stringify(${JSON.stringify(`${links}<script>${call}</script>`)}))`,
    ),
    'a blob: page': navigateTo(`URL.createObjectURL(new Blob([${markup}], { type: 'text/html' }))`),
    'a data: page': navigateTo(`'data:text/html,' + encodeURIComponent(${markup})`),
  };
}

/** Goes to the address that an expression gives, by a name that instrumenting can't see. */
export const navigateTo = (expression: string) => ({
  script: `try { window['loca' + 'tion'].href = ${expression} } catch {}`,
});
