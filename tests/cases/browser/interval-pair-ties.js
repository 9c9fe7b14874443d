// Two intervals whose periods share a multiple.
const fast = setInterval(() => console.log('fast'), 40);
const slow = setInterval(() => console.log('slow'), 80);
setTimeout(() => { clearInterval(fast); clearInterval(slow); }, 180);
