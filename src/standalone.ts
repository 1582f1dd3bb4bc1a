// All that a page can use, for the one file that needs no bundler.
export * from './games/cleaver/index.js';
export * from './games/idiot/index.js';
export * from './games/index.js';
export * from './games/mau-mau/index.js';
export * from './index.js';
export * from './kit/index.js';
export * from './ui/index.js';
