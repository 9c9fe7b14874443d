// A 0 ms timer set by a DOMContentLoaded listener, against load.
document.addEventListener('DOMContentLoaded', () => { console.log('DOMContentLoaded'); setTimeout(() => console.log('timeout'), 0); });
onload = () => console.log('load');
