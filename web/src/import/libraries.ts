// The readers of other people's file formats. web/tools/bundle.js makes them a file of their own.
export { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
export { convertIndexedToRgb, decode as decodePng, encode as encodePng } from 'fast-png';
export { parseBinary } from 'plist';
export { default as svgPath } from 'svgpath';
export { decode as decodeTiff } from 'tiff';
