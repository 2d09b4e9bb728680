// The part of Prism that listing.js uses.
type PrismToken = string | {type: string; content: PrismToken} | PrismToken[];

declare const Prism: {
  languages: {cpp: object};
  tokenize(text: string, grammar: object): PrismToken[];
};
