package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// A fact may end in one of these limits. Lifting a limit breaks nobody.
const (
	needsPointer = " (on a pointer)"
	promoted     = " (promoted)"
)

func withoutLimit(fact string) string {
	return strings.TrimSuffix(strings.TrimSuffix(fact, needsPointer), promoted)
}

// describer states what a program may rely on. An addition only adds facts, and a breaking change takes one away.
type describer struct {
	public    []*types.Package
	facts     map[string]bool
	described map[*types.TypeName]bool
}

func describe(public []*types.Package) []string {
	d := describer{public: public, facts: map[string]bool{}, described: map[*types.TypeName]bool{}}
	for _, pkg := range public {
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if object.Exported() {
				d.object(object)
			}
		}
	}
	return slices.Sorted(maps.Keys(d.facts))
}

func (d describer) state(name, format string, args ...any) {
	d.facts[name+": "+fmt.Sprintf(format, args...)] = true
}

func fullName(object types.Object) string {
	if object.Pkg() == nil {
		return object.Name()
	}
	return object.Pkg().Path() + "." + object.Name()
}

func (d describer) object(object types.Object) {
	name := fullName(object)
	switch object := object.(type) {
	case *types.Const:
		d.state(name, "const %s = %s", d.spell(object.Type()), object.Val().ExactString())
	case *types.Var:
		d.state(name, "var %s", d.spell(object.Type()))
	case *types.Func:
		if !needsStage(object) {
			d.state(name, "%s", d.spell(object.Type()))
		}
	case *types.TypeName:
		if object.IsAlias() {
			d.state(name, "type = %s", d.spell(object.Type()))
		} else {
			d.definedType(object)
		}
	}
}

func (d describer) definedType(object *types.TypeName) {
	if d.described[object] || isStageType(object.Type()) {
		return
	}
	d.described[object] = true
	name := fullName(object)
	named := object.Type().(*types.Named)
	parameters := d.spellTypeParameters(named.TypeParams())
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		d.state(name, "type%s struct", parameters)
		if types.Comparable(named) {
			d.state(name, "comparable")
		}
		d.fields(named)
		d.methods(named)
	case *types.Interface:
		// The methods are all in one fact, so that adding one breaks it.
		d.state(name, "type%s %s", parameters, d.spell(underlying))
	default:
		d.state(name, "type%s %s", parameters, d.spell(underlying))
		d.methods(named)
	}
}

func (d describer) fields(named *types.Named) {
	for _, name := range fieldNames(named, map[types.Type]bool{}) {
		// The lookup leaves out a field that is shadowed or ambiguous.
		object, path, _ := types.LookupFieldOrMethod(named, true, nil, name)
		field, isField := object.(*types.Var)
		if !isField {
			continue
		}
		fact := "field " + d.spell(field.Type())
		if field.Embedded() {
			fact = "embedded " + fact
		}
		if len(path) > 1 {
			fact += promoted
		}
		d.state(fullName(named.Obj())+"."+name, "%s", fact)
	}
}

// fieldNames lists the exported fields of a struct and of all that it embeds.
func fieldNames(t types.Type, seen map[types.Type]bool) []string {
	pointer, isPointer := t.Underlying().(*types.Pointer)
	if isPointer {
		t = pointer.Elem()
	}
	structure, isStruct := t.Underlying().(*types.Struct)
	if !isStruct || seen[t] {
		return nil
	}
	seen[t] = true
	var names []string
	for field := range structure.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		if field.Embedded() {
			names = append(names, fieldNames(field.Type(), seen)...)
		}
	}
	return names
}

func (d describer) methods(named *types.Named) {
	onValue := types.NewMethodSet(named)
	for selection := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		method := selection.Obj().(*types.Func)
		if !method.Exported() || needsStage(method) {
			continue
		}
		fact := "method" + d.spellSignature(method.Signature())
		if onValue.Lookup(nil, method.Name()) == nil {
			fact += needsPointer
		}
		d.state(fullName(named.Obj())+"."+method.Name(), "%s", fact)
	}
}
