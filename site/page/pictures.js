// The browser decodes pictures, since the Pillow that is built for this page has no codecs.

/** Ample for the page's largest board, and quick to hand to Python. */
const LONGEST_SIDE = 1200;

/** The request, with any picture in it as an uncompressed TGA. */
export async function withPlainPicture(request) {
  const body = JSON.parse(request);
  if (!body.picture) return request;
  const file = new Blob([Uint8Array.from(atob(body.picture), (sign) => sign.charCodeAt(0))]);
  return JSON.stringify({
    ...body,
    picture: new FileReaderSync().readAsDataURL(tga(await pixelsOf(file))).split(",")[1],
  });
}

async function pixelsOf(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  image.close();
  return context.getImageData(0, 0, width, height);
}

/** Without opacity unless some is used, because a picture that has it is shaded in another way. */
function tga({ width, height, data }) {
  const channels = data.some((value, at) => at % 4 === 3 && value < 255) ? [2, 1, 0, 3] : [2, 1, 0];
  const header = new DataView(new ArrayBuffer(18));
  const [TRUE_COLOUR, FROM_THE_TOP] = [2, 0x20];
  header.setUint8(2, TRUE_COLOUR);
  header.setUint16(12, width, true);
  header.setUint16(14, height, true);
  header.setUint8(16, 8 * channels.length);
  header.setUint8(17, FROM_THE_TOP | (8 * (channels.length - 3)));
  const pixels = new Uint8Array(width * height * channels.length);
  return new Blob([
    header,
    pixels.map((_, at) => data[4 * Math.floor(at / channels.length) + channels[at % channels.length]]),
  ]);
}
