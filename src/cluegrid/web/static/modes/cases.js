// The links of a what-if, or of a tree of cases. Each lists the pieces that it lights, and those that stay.

/** Its own pieces, over all that is still supposed. The marks of a closed case are not among those. */
export function linkLayer(chain, link, pieces) {
  const drawn = (numbers) => numbers.map((number) => pieces[number]).join("");
  let earlier = "";
  for (let at = link.after; at !== null; at = chain[at].base) earlier += drawn(chain[at].stays);
  return `${earlier && `<g class="earlier">${earlier}</g>`}${drawn(link.lit)}`;
}

export const linkTitle = ({ depth }) => (depth ? `What if, ${depth + 1} deep` : "What if");
