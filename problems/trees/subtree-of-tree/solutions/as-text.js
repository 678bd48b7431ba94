function isSubtree(root, subRoot) {
  return write(root, []).join('').includes(write(subRoot, []).join(''));
}

function write(node, parts) {
  if (node === null) {
    parts.push('#');
  } else {
    // The comma keeps 2 from being found inside 12.
    parts.push(`,${node.val}`);
    write(node.left, parts);
    write(node.right, parts);
  }
  return parts;
}
