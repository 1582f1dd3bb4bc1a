// Play with friends. Only this folder needs the online client, and it is loaded on demand.
export { NewTable } from './new-table.js';
export { OnlineScreen } from './online-screen.js';
export { OwnTables } from './own-tables.js';
