/** The name of the player who is spoken of; null for the reader, who is "you". */
export type Who = string | null;
