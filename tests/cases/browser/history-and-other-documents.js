const entries = history.length;
history.pushState({ page: 1 }, '', '/first?a#b');
console.log(`${history.state.page} ${location.pathname}${location.search}${location.hash} ${history.length - entries}`);

const parsed = new DOMParser().parseFromString('<title>T</title><p>a &amp; b<script>console.log(0)</script>', 'text/html');
console.log(`${parsed.title} ${parsed.querySelector('p').firstChild.data}`);

const script = document.createElementNS('http://www.w3.org/1999/xhtml', 'script');
script.text = 'console.log("inserted")';
document.head.append(script);
console.log('end');
