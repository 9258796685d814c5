// Calls a function, or a class's methods, with the JSON on standard input: see programs/callers.py.
function (signature, entry, ListNode, TreeNode) {
  const fs = require("fs");

  function built(value, [item, depth]) {
    if (item !== "ListNode" && item !== "TreeNode") return value;
    if (depth) return value.map((inner) => built(inner, [item, depth - 1]));
    if (item === "ListNode") return value.reduceRight((rest, val) => new ListNode(val, rest), null);
    const nodes = value.map((val) => (val === null ? null : new TreeNode(val)));
    let next = 1;
    for (const node of nodes) {
      if (node) [node.left, node.right] = [nodes[next++] ?? null, nodes[next++] ?? null];
    }
    return nodes[0] ?? null;
  }

  function listed(first) {
    const isTree = "left" in first;
    const nodes = [first];
    const seen = new Set();
    for (const node of nodes) {
      if (!node) continue;
      if (seen.has(node) && (!isTree || nodes.length > 1e7)) throw new Error("The answer has a cycle.");
      seen.add(node);
      nodes.push(...(isTree ? [node.left, node.right] : [node.next]));
    }
    while (!nodes[nodes.length - 1]) nodes.pop();
    return nodes.map((node) => (node ? node.val : null));
  }

  function written(value, [item, depth]) {
    if (value === null || value === undefined) {
      return !depth && (item === "ListNode" || item === "TreeNode") ? "[]" : "null";
    }
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object") return String(item === "bool" && !depth ? !!value : value);
    if (!(Symbol.iterator in value)) return JSON.stringify("val" in value ? listed(value) : value);
    return `[${Array.from(value, (inner) => written(inner, [item, Math.max(0, depth - 1)]))}]`;
  }

  const argumentsOf = (method, values) => method.takes.map((type, at) => built(values[at], type));
  const lines = fs.readFileSync(0, "utf8").split("\n").filter((line) => line.trim());
  const values = lines.map((line) => JSON.parse(line));
  const [first, ...operations] = signature.methods;
  let answer;
  if (operations.length) {
    const [names, given] = values;
    const it = new entry(...argumentsOf(first, given[0]));
    const results = names.slice(1).map((name, at) => {
      const method = operations.find((one) => one.name === name);
      const result = it[name](...argumentsOf(method, given[at + 1]));
      return method.gives[0] === "void" ? "null" : written(result, method.gives);
    });
    answer = `[${["null", ...results]}]`;
  } else {
    const given = argumentsOf(first, values);
    const result = signature.owner ? new entry()[first.name](...given) : entry(...given);
    const at = first.changed;
    answer = at === null ? written(result, first.gives) : written(given[at], first.takes[at]);
  }
  fs.writeFileSync(1, answer + "\n");
}
