/** The legacy codes, from 1. */
const codes = `IndexSize - HierarchyRequest WrongDocument InvalidCharacter - NoModificationAllowed NotFound NotSupported
InUseAttribute InvalidState Syntax InvalidModification Namespace InvalidAccess - TypeMismatch Security Network Abort
URLMismatch QuotaExceeded Timeout InvalidNodeType DataClone`.split(/\s/);

export class DOMException extends Error {
  constructor(message = '', name = 'Error') {
    super(message);
    Object.defineProperty(this, 'name', { value: String(name), configurable: true, writable: true });
  }

  get code(): number {
    return codes.indexOf(this.name.replace(/Error$/, '')) + 1;
  }
}
