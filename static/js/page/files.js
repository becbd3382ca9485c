// One byte past the backup limit is enough for Python to refuse a file, however large it is.
const MOST = SHARED.maxBackupBytes + 1;

export function save(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export async function read(picker) {
  const [file] = picker.files;
  const content = await file
    .slice(0, MOST)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  picker.value = ""; // So that the same file can be picked again.
  return content;
}

export async function load(url) {
  try {
    const response = await fetch(url);
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}
