function TreeNode(val = 0, left = null, right = null) {
  Object.assign(this, { val, left, right });
}
