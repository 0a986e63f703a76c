/** The list with one more at its end. A spread would leave room for 16 more, in every deal that a server holds. */
export function appended<Item>(list: readonly Item[], item: Item): Item[] {
  return list.toSpliced(list.length, 0, item);
}
