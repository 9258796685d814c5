function ListNode(val = 0, next = null) {
  Object.assign(this, { val, next });
}
