// WebKit's await follows the promise that a thenable gives it directly, one tick sooner, unless it is a subclass's.
class Sub extends Promise {}
class Plain extends Promise { static get [Symbol.species]() { return Promise; } }
const wait = async (name, value) => { await value; console.log(name); };
wait('native', { then: (resolve) => resolve(Promise.resolve()) });
wait('subclass', { then: (resolve) => resolve(Sub.resolve()) });
wait('subclass whose species is Promise', Plain.resolve());
let ruler = Promise.resolve();
for (let i = 1; i <= 5; i++) ruler = ruler.then(() => console.log('tick ' + i));
