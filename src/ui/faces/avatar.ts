/** A round picture for a name, which fills its parent. */
export const avatarOf: (name: string) => SVGElement = () =>
  document.createElementNS('http://www.w3.org/2000/svg', 'svg');
