/** A growing list of the assets that the page asks for, without their hashes. */
export function watchAssets(page) {
  const stems = [];
  page.on('request', (request) => stems.push(...(/\/ClientSideAssets\/\d+\/(.+)_\w+\.js$/.exec(request.url())?.slice(1) ?? [])));
  return stems;
}
