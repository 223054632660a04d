const SIGNATURES = { zip: [0x50, 0x4b, 0x03, 0x04], compoundFile: [0xd0, 0xcf, 0x11, 0xe0] };

/** XLSX and ODS files are zip archives. An .xls file is a compound file, and so is any workbook with a password. */
export function containerOf(bytes: Uint8Array): keyof typeof SIGNATURES | undefined {
  return (["zip", "compoundFile"] as const).find((kind) => SIGNATURES[kind].every((byte, at) => bytes[at] === byte));
}
