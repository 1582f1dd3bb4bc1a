// What a browser needs to install a page. A site that has a manifest or an icon of its own keeps it.
const BACKGROUND = '#0d1f19';

/** On a grid of 100. It keeps to the middle, since a phone may cut the icon to a circle. */
const HEART = 'M0 13C-4 6.5-13 1-13-6A6.8 6.8 0 0 1 0-8 6.8 6.8 0 0 1 13-6C13 1 4 6.5 0 13Z';

function drawIcon(size: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  function card(turn: number, colour: string): void {
    pen.rotate(turn);
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(-19, -56, 38, 53, 4);
    pen.fill();
  }
  pen.scale(size / 100, size / 100);
  pen.fillStyle = '#17603f';
  pen.fillRect(0, 0, 100, 100);
  pen.translate(51, 78);
  card(-0.24, '#ffd257');
  card(0.4, '#fffdf8');
  pen.translate(0, -29);
  pen.fillStyle = '#c2162b';
  pen.fill(new Path2D(HEART));
  return canvas.toDataURL();
}

/** Adds them to the page's head, and gives the elements. */
export function addManifest(name: string): Element[] {
  const page = location.origin + location.pathname;
  const icons = [192, 512].map((size) => ({
    src: drawIcon(size),
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  }));
  const manifest = {
    name,
    id: page,
    start_url: page,
    scope: new URL('.', page).href,
    display: 'standalone',
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons,
  };
  const href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  const wanted = [
    ['link[rel=manifest]', 'link', { rel: 'manifest', href }],
    ['link[rel=apple-touch-icon]', 'link', { rel: 'apple-touch-icon', href: icons[0]?.src }],
    ['meta[name=theme-color]', 'meta', { name: 'theme-color', content: BACKGROUND }],
  ] as const;
  return wanted
    .filter(([selector]) => !document.querySelector(selector))
    .map(([, tag, fields]) =>
      document.head.appendChild(Object.assign(document.createElement(tag), fields)),
    );
}
