// The script of a page with the faces, avatars and sounds on `window`, and no table.
import { Card, Joker } from 'cardtable';
import { avatarOf } from '../../../src/ui/faces/avatar.js';
import { cardElement } from '../../../src/ui/faces/card-element.js';
import * as faces from '../../../src/ui/faces/face.js';
import { playSound } from '../../../src/ui/sound.js';

/** The pixels of a picture, or of its top left part, as one text. */
async function pixelsOf(picture, width, height, [across, down] = [1, 1]) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: width * across, height: height * down });
  canvas.getContext('2d').drawImage(image, 0, 0, width, height);
  return canvas.toDataURL();
}

Object.assign(window, faces, { Card, Joker, avatarOf, cardElement, playSound, pixelsOf });
