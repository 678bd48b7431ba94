export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(content),
  });
  link.click();
  // The browser reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
