/** A formula in Markdown. Its groups are Codeforces' `$$$`, displayed, and inline. */
export const MATHS = /\$\$\$([^$]+)\$\$\$|\$\$([^]+?)\$\$|\$((?:\\.|[^\\$])+)\$(?!\d)/;
