import stringWidth from 'fast-string-width';

export interface TableStyle {
  cell(value: unknown): string;
  centresCells: boolean;
  classOf(value: unknown): string | undefined;
}

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

type Column = [heading: string, cells: string[]];

function columnsOfCollection(data: Iterable<unknown>, isMap: boolean, { cell }: TableStyle): Column[] {
  const entries = [...data] as unknown[][];
  const index: Column = ['(iteration index)', entries.map((_, at) => String(at))];
  if (!isMap) return [index, ['Values', entries.map((value) => cell(value))]];
  return [index, ['Key', entries.map(([key]) => cell(key))], ['Values', entries.map(([, value]) => cell(value))]];
}

function columnsOfRows(data: object, wanted: unknown, { cell }: TableStyle): Column[] {
  const columns: Record<string, string[]> = Object.create(null);
  const plain: string[] = [];
  const only = Array.isArray(wanted) ? (wanted as string[]) : undefined;
  for (const [at, row] of Object.values(data).entries()) {
    const isPlain = Object(row) !== row;
    if (isPlain && !only) plain[at] = cell(row);
    for (const key of only ?? (isPlain ? [] : Object.keys(row))) {
      columns[key] ??= [];
      if (!isPlain && Object.hasOwn(row, key)) columns[key][at] = cell(row[key]);
    }
  }
  const values: Column[] = plain.length > 0 ? [['Values', plain]] : [];
  return [['(index)', Object.keys(data)], ...Object.entries(columns), ...values];
}

/** What `console.table` prints. */
export function drawTable(data: object, wanted: unknown, style: TableStyle): string {
  const kind = style.classOf(data) ?? '';
  const columns = /^(Map|Set)/.test(kind)
    ? columnsOfCollection(data as Iterable<unknown>, kind === 'Map', style)
    : columnsOfRows(data, wanted, style);
  const widths = columns.map(([heading, cells]) =>
    cells.reduce((most, text) => Math.max(most, stringWidth(text)), stringWidth(heading)),
  );
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const pad = (text: string, column: number) => {
    const room = (widths[column] ?? 0) - stringWidth(text);
    const before = style.centresCells ? room >> 1 : 0;
    return ' '.repeat(before) + text + ' '.repeat(room - before);
  };
  const row = (texts: string[]) => `│ ${texts.map(pad).join(' │ ')} │`;
  const body = (columns[0]?.[1] ?? []).map((_, at) => row(columns.map(([, cells]) => cells[at] ?? '')));
  const head = row(columns.map(([heading]) => heading));
  return [rule('┌', '┬', '┐'), head, rule('├', '┼', '┤'), ...body, rule('└', '┴', '┘')].join('\n');
}
