// The two databases, behind one way of asking.

export interface Database {
  /** Runs one statement, with `?` for each value. It is on the disk by the time that it resolves. */
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
  /** Whether there is a table or an index of this name. Asking takes no lock. */
  has(name: string): Promise<boolean>;
  close(): Promise<void>;
}

export const isPostgres = (store: string): boolean => /^postgres(ql)?:\/\//.test(store);
