// Package report writes results as one HTML page, to mail or to post.
//
// A page leads with its findings, follows with charts and their numbers, and
// ends with what it assumes and the command that reproduces it. It loads nothing
// else and has no scripts. The same results always give the same bytes.
//
// To stay under 5 MB, a table shows at most 500 rows and 40 columns, a dense
// chart is embedded as PNG in place of SVG, and charts and tables that still do
// not fit are left out. The page says so wherever that happens.
package report
