// The package's main file adds six generators that we never use; this one has only the default.
declare module 'seedrandom/seedrandom.js' {
  import seedrandom from 'seedrandom';
  export default seedrandom;
}
