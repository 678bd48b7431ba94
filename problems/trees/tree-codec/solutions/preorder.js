function serialize(root) {
  const tokens = [];
  function write(node) {
    if (node === null) {
      tokens.push('#');
    } else {
      tokens.push(node.val);
      write(node.left);
      write(node.right);
    }
  }
  write(root);
  return tokens.join(',');
}

function deserialize(data) {
  const tokens = data.split(',');
  let next = 0;
  // Uses up exactly the tokens that one call of `write` made.
  function read() {
    const token = tokens[next++];
    if (token === '#') return null;
    const node = new TreeNode(Number(token));
    node.left = read();
    node.right = read();
    return node;
  }
  return read();
}
