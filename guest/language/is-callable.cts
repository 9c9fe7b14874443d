// Stands in for the package of this name, which looks at `document.all` as it loads.
export = (value: unknown) => typeof value === 'function';
