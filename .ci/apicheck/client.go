package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A client is a Go file that compiles only while a module's API is what it was, or more.
// It compares types through pointers, since assignment alone allows conversions.
type client struct {
	of       *module
	imports  []string // the paths of p0, p1 and so on
	lines    []string // one function each
	subjects []string // the name that each line checks
}

func newClient(m *module) *client {
	c := &client{of: m}
	for object := range m.exported {
		subject, name := m.shortName(object), c.qualify(object.Pkg())+"."+object.Name()
		switch object := object.(type) {
		case *types.Const:
			c.useConst(subject, name, object)
		case *types.Var:
			c.add(subject, "", "var _ *%s = &%s", c.spell(object.Type()), name)
		case *types.Func:
			params, args := c.typeParams(object.Type())
			c.add(subject, params, "var _ func%s = %s%s", c.signature(object), name, args)
		case *types.TypeName:
			params, args := c.typeParams(object.Type())
			c.useType(subject, params, name+args, object.Type())
		}
	}
	return c
}

func (c *client) add(subject, typeParams, format string, args ...any) {
	c.subjects = append(c.subjects, subject)
	c.lines = append(c.lines, fmt.Sprintf("func _%s() { %s }", typeParams, fmt.Sprintf(format, args...)))
}

func (c *client) useConst(subject, name string, k *types.Const) {
	c.add(subject, "", "const _ = %s", name)
	if basic, ok := k.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
		return // it names no type, so apidiff compares its value
	}
	value := k.Val().ExactString()
	if k.Val().Kind() == constant.Float {
		value = strings.Replace(value, "/", "./", 1) // a fraction, not an integer division
	}
	c.add(subject, "", "x := %s; var _ *%s = &x", name, c.spell(k.Type()))
	c.add(subject+", whose value was "+k.Val().String(), "", "_ = map[bool]int{false: 0, %s == %s: 1}", name, value)
}

func (c *client) useType(subject, params, name string, t types.Type) {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		c.add(subject, params, "_ = %s{}", name)
		for _, field := range selectableFields(t) {
			c.add(subject+"."+field.Name(), params, "var _ *%s = &new(%s).%s", c.spell(field.Type()), name, field.Name())
			if slices.Contains(slices.Collect(under.Fields()), field) { // a promoted field cannot be a key
				c.add(subject+"."+field.Name(), params, "_ = %s{%s: *new(%s)}", name, field.Name(), c.spell(field.Type()))
			}
		}
	case *types.Interface:
		if isSealed(under) {
			c.useImplementations(subject, name, under)
		} else if subject != openInterface {
			c.add(subject, params, "var _ %s = interface{ %s }(nil)", name, c.methods(t))
		}
	default:
		c.add(subject, params, "_ = (*(%s))(new(%s))", c.spell(under), name)
	}
	if types.Comparable(t) {
		c.add(subject, params, "_ = *new(%s) == *new(%[1]s)", name)
	}
	c.add(subject, params, "var _ interface{ %s } = *new(%s)", c.methods(t), name)
	c.add(subject, params, "var _ interface{ %s } = new(%s)", c.methods(types.NewPointer(t)), name)
}

// useImplementations checks the types of a sealed interface, whose methods a client cannot list.
func (c *client) useImplementations(subject, name string, sealed *types.Interface) {
	for object := range c.of.exported {
		if params, _ := c.typeParams(object.Type()); params != "" {
			continue
		}
		if _, ok := object.(*types.TypeName); !ok {
			continue
		}
		for _, t := range []types.Type{object.Type(), types.NewPointer(object.Type())} {
			if types.Implements(t, sealed) {
				c.add(subject, "", "var _ %s = *new(%s)", name, c.spell(t))
			}
		}
	}
}

func isSealed(t *types.Interface) bool {
	return slices.ContainsFunc(slices.Collect(t.Methods()), func(m *types.Func) bool { return !m.Exported() })
}

// selectableFields returns the exported fields of a struct, with the promoted ones.
func selectableFields(t types.Type) (fields []*types.Var) {
	for queue := []types.Type{t}; len(queue) > 0; queue = queue[1:] {
		inner := queue[0].Underlying()
		if pointer, ok := inner.(*types.Pointer); ok {
			inner = pointer.Elem().Underlying()
		}
		s, ok := inner.(*types.Struct)
		if !ok {
			continue
		}
		for field := range s.Fields() {
			if found, _, _ := types.LookupFieldOrMethod(t, true, field.Pkg(), field.Name()); found != field || slices.Contains(fields, field) {
				continue
			}
			fields = append(fields, field)
			if field.Embedded() {
				queue = append(queue, field.Type())
			}
		}
	}
	return slices.DeleteFunc(fields, func(f *types.Var) bool { return !f.Exported() })
}

// methods spells a type's exported methods as the body of an interface.
func (c *client) methods(t types.Type) string {
	var list []string
	for selection := range types.NewMethodSet(t).Methods() {
		if method := selection.Obj().(*types.Func); method.Exported() {
			list = append(list, method.Name()+c.signature(method))
		}
	}
	return strings.Join(list, "; ")
}

// signature spells a function's parameters and results.
func (c *client) signature(f *types.Func) string {
	s := f.Signature()
	return strings.TrimPrefix(c.spell(types.NewSignatureType(nil, nil, nil, s.Params(), s.Results(), s.Variadic())), "func")
}

// typeParams spells a generic's type parameters, to declare them and to pass them on.
func (c *client) typeParams(t types.Type) (params, args string) {
	generic, ok := t.(interface{ TypeParams() *types.TypeParamList })
	if !ok || generic.TypeParams().Len() == 0 {
		return "", ""
	}
	for p := range generic.TypeParams().TypeParams() {
		params += p.Obj().Name() + " " + c.spell(p.Constraint()) + ","
		args += p.Obj().Name() + ","
	}
	return "[" + params + "]", "[" + args + "]"
}

func (c *client) spell(t types.Type) string { return types.TypeString(t, c.qualify) }

func (c *client) qualify(p *types.Package) string {
	if !slices.Contains(c.imports, p.Path()) {
		c.imports = append(c.imports, p.Path())
	}
	return fmt.Sprint("p", slices.Index(c.imports, p.Path()))
}

// compile type-checks the client against a module, and returns the errors by subject.
func (c *client) compile(against *module) (failures []string) {
	source := []string{"package client"}
	for i, path := range c.imports {
		source = append(source, fmt.Sprintf("import p%d %q", i, path))
	}
	subjects := slices.Concat([]string{"the client"}, c.imports, c.subjects)
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "client.go", strings.Join(append(source, c.lines...), "\n"), 0)
	if err != nil {
		return []string{err.Error()}
	}
	config := types.Config{Importer: against, Error: func(err error) {
		e, _ := errors.AsType[types.Error](err)
		failures = append(failures, subjects[files.Position(e.Pos).Line-1]+": old code does not compile: "+e.Msg)
	}}
	_, _ = config.Check("client", files, []*ast.File{file}, nil) // Error has each error
	return failures
}
