// Views describe the page with `h`, and `redraw` changes only what differs, so focus and carets stay put.
// Strings only ever become text nodes.

const OWN_PROPS = ["value", "shown", "checked", "vars", "marks", "key", "created"];
let root, view, drawn, isDue = false, overrules = false, wantedFocus = null;

/** `h("button.primary", {onclick}, "Save")`. `aria-*` take booleans, and `vars` sets CSS variables.
 * A box's `value` gives way to typing, and its `shown` does not. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = rest[0]?.constructor === Object && !rest[0].isView;
  const props = hasProps ? { ...rest.shift() } : {};
  const marks = Object.keys(props.marks ?? {}).filter((name) => props.marks[name]);
  props.class = [...classes, ...marks].join(" ") || null;
  // A part that is left out keeps its place, so that the parts after it are not rebuilt.
  const children = rest.flat(Infinity).map((child) => (child?.isView ? child : textView(child)));
  return { isView: true, tag: tag || "div", props, children };
}

export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

export function mount(element, draw) {
  [root, view] = [element, draw];
  root.addEventListener("click", ignoreSecondClick, { capture: true });
  redraw();
}

/** By then another button, or another entry's, may be under the pointer. One marked `data-repeats` takes both. */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button:not([data-repeats])")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** What is being typed is left alone, unless `overrule` says that the file has changed under it. */
export function redraw({ overrule = false, focus = null } = {}) {
  overrules ||= overrule;
  wantedFocus = focus ?? wantedFocus;
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    const next = h("", view());
    patchChildren(root, drawn?.children ?? [], next.children);
    const focused = wantedFocus;
    [drawn, isDue, overrules, wantedFocus] = [next, false, false, null];
    if (focused) document.getElementById(focused)?.focus();
  });
}

function textView(value) {
  return { isView: true, text: value === null || value === undefined || value === false ? "" : String(value) };
}

function create(next) {
  if (!next.tag) return document.createTextNode(next.text);
  const element = document.createElement(next.tag);
  patch(element, { props: {}, children: [] }, next);
  if (next.props.created) queueMicrotask(() => next.props.created(element));
  return element;
}

function patchChildren(parent, old, next) {
  const nodes = [...parent.childNodes];
  next.forEach((child, index) => {
    const [before, node] = [old[index], nodes[index]];
    if (!before) parent.append(create(child));
    else if (before.tag !== child.tag || before.props?.key !== child.props?.key) node.replaceWith(create(child));
    else if (child.tag) patch(node, before, child);
    else if (before.text !== child.text) node.data = child.text;
  });
  nodes.slice(next.length).forEach((node) => node.remove());
}

function patch(element, old, next) {
  if (old === next) return;
  const { value, shown, checked, vars } = next.props;
  for (const name of Object.keys(old.props)) {
    if (!(name in next.props)) setProp(element, name, null);
  }
  for (const [name, setting] of Object.entries(next.props)) {
    if (!OWN_PROPS.includes(name) && setting !== old.props[name]) setProp(element, name, setting);
  }
  for (const [name, setting] of Object.entries(vars ?? {})) element.style.setProperty(`--${name}`, setting);
  patchChildren(element, old.children, next.children);
  if (checked !== undefined && (overrules || checked !== old.props.checked)) element.checked = checked;
  if (shown !== undefined && element.value !== shown) element.value = shown;
  const isFree = element !== document.activeElement && value !== old.props.value;
  if (value !== undefined && (overrules || isFree) && element.value !== value) element.value = value;
}

function setProp(element, name, setting) {
  if (name.startsWith("on")) {
    element[name] = setting && ((event) => {
      setting(event);
      redraw();
    });
  } else if (setting === null || setting === undefined || (setting === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, setting === true && !name.startsWith("aria-") ? "" : setting);
  }
}
