// The parts of File System Access that only some browsers have, and that TypeScript therefore leaves out.
interface FilePickerOptions {
  /** The browser remembers a folder for each id. */
  id?: string;
}

interface Window {
  showOpenFilePicker(options?: FilePickerOptions): Promise<[FileSystemFileHandle]>;
  showSaveFilePicker(options?: FilePickerOptions & { suggestedName?: string }): Promise<FileSystemFileHandle>;
  showDirectoryPicker(options?: FilePickerOptions & { mode?: "readwrite" }): Promise<FileSystemDirectoryHandle>;
}

interface FileSystemHandle {
  requestPermission(descriptor: { mode: "readwrite" }): Promise<PermissionState>;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
