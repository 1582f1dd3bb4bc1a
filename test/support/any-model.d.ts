// In the package, a model is a module with this type. Here it is a JSON file, which would need an import attribute.
import type { Model } from 'cardtable/learn';

declare const model: Model;
export default model;
