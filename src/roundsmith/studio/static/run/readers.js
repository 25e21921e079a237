// Who a message is for, in the page's words.

export function readerOf(to) {
  const [kind, reader] = to === "everyone" ? ["room", "for the room"] : to === "host" ? ["host", "for you only"] : ["private", `for ${to} only`];
  return { kind, reader, label: `F${reader.slice(1)}` };
}
