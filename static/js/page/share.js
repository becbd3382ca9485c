export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

/** The system's share sheet, or else the clipboard. */
export async function share(url) {
  try {
    await navigator.share({ url });
    return "shared";
  } catch (error) {
    return error.name === "AbortError" ? "cancelled" : copy(url);
  }
}
