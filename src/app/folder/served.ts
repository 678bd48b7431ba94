/** The folder of `frontier serve --data`. */
import { type Folder, FolderError } from '../../storage/folder/folder.ts';

async function request(path: string, body?: Blob): Promise<Response> {
  const address = `/data/${path.split('/').map(encodeURIComponent).join('/')}`;
  const response = await fetch(address, {
    method: body ? 'PUT' : 'GET',
    body,
    headers: { 'X-Frontier': '1' },
  }).catch(() => {
    throw new FolderError('unreachable');
  });
  if (response.status === 507) {
    const { fault, message } = await response.json();
    throw new FolderError(fault, message);
  }
  return response;
}

async function json<T>(response: Response): Promise<T> {
  if (response.ok) return response.json();
  // The server was started again, without a folder.
  if (response.status === 404 || response.status === 405) throw new FolderError('unreachable');
  throw new Error((await response.text()).trim());
}

export const servedFolder: Folder = {
  list: async () => json(await request('')),
  write: async (path, contents) => json(await request(path, contents)),
  async read(path) {
    const response = await request(path);
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error((await response.text()).trim());
    return response.blob();
  },
};
