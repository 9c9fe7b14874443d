// Rows count from the head to the foot, wherever those stand.
console.log([...table.rows].map((row) => row.rowIndex + row.textContent).join() + table.rows[1].cells[1].cellIndex);
table.tBodies[0].insertRow(0).insertCell().textContent = 'first';
table.insertRow().insertCell().textContent = 'last';
table.deleteRow(0);
empty.insertRow();
console.log(table.innerHTML + empty.innerHTML);
