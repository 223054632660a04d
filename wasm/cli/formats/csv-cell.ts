/** Text as one cell of a CSV file. */
export function csvCell(value: string): string {
  // A spreadsheet would run a cell that starts like a formula; the apostrophe makes it text.
  const text = value.replace(/^\s*[=+\-@]/, "'$&");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
