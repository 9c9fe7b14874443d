import type { HeapObject, Inspection, Scope, Variable } from '../../../wasm-bindings/index.ts';

const MOST_COLUMNS = 4;

const variablesOf = (scope: Scope): Variable[] => [
  ...(scope.this ? [{ name: 'this', value: scope.this }] : []),
  ...scope.arguments,
  ...scope.locals,
  ...scope.closure,
];

/**
 * The objects to draw, in columns by their distance from the variables. A function that closes over nothing says no
 * more than its name does, and is left out.
 */
export function heapColumns({ frames, suspended, globals, heap }: Inspection): HeapObject[][] {
  const worthDrawing = heap.filter(({ kind, properties }) => kind !== 'function' || properties.length > 0);
  const unplaced = new Map(worthDrawing.map((object) => [object.id, object]));
  const columns: HeapObject[][] = [];
  const place = (ids: (number | undefined)[], depth: number) => {
    const found = ids.flatMap((id = Number.NaN) => {
      const object = unplaced.get(id);
      unplaced.delete(id);
      return object ?? [];
    });
    if (!found.length) return;
    const column = Math.min(depth, MOST_COLUMNS - 1);
    columns[column] = [...(columns[column] ?? []), ...found];
    place(referencesOf(found.flatMap(({ properties }) => properties)), depth + 1);
  };
  place(referencesOf([...[...frames.toReversed(), ...suspended].flatMap(variablesOf), ...globals]), 0);
  // What no variable leads to: garbage, and what only the host holds. Their own tops come first.
  const held = new Set(referencesOf([...unplaced.values()].flatMap(({ properties }) => properties)));
  place(
    [...unplaced.keys()].filter((id) => !held.has(id)),
    0,
  );
  place([...unplaced.keys()], 0);
  return columns;
}

const referencesOf = (variables: Variable[]) => variables.map(({ value }) => value.id);
