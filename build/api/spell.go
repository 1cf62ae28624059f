package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// spell writes a type without what callers cannot see: aliases, and the names of parameters.
func (d describer) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // byte is uint8
	case *types.Named:
		return d.spellNamed(t)
	case *types.TypeParam:
		return fmt.Sprint("T", t.Index())
	case *types.Pointer:
		return "*" + d.spell(t.Elem())
	case *types.Slice:
		return "[]" + d.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), d.spell(t.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", d.spell(t.Key()), d.spell(t.Elem()))
	case *types.Signature:
		return "func" + d.spellSignature(t)
	case *types.Interface:
		return d.spellInterface(t)
	default:
		return types.TypeString(t, nil)
	}
}

// spellNamed gives only a name, so the insides of an internal type are free to change.
func (d describer) spellNamed(t *types.Named) string {
	object := t.Obj()
	// An unexported type's exported members can be reached through whatever mentions it.
	if !object.Exported() && slices.Contains(d.public, object.Pkg()) {
		d.definedType(object)
	}
	var arguments []string
	for argument := range t.TypeArgs().Types() {
		arguments = append(arguments, d.spell(argument))
	}
	return fullName(object) + bracketed(arguments)
}

func (d describer) spellTypeParameters(list *types.TypeParamList) string {
	var parameters []string
	for parameter := range list.TypeParams() {
		parameters = append(parameters, d.spell(parameter)+" "+d.spell(parameter.Constraint()))
	}
	return bracketed(parameters)
}

func bracketed(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (d describer) spellSignature(signature *types.Signature) string {
	parameters := d.spellEach(signature.Params())
	if signature.Variadic() {
		last := len(parameters) - 1
		parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
	}
	text := d.spellTypeParameters(signature.TypeParams()) + "(" + strings.Join(parameters, ", ") + ")"
	results := d.spellEach(signature.Results())
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	default:
		return text + " (" + strings.Join(results, ", ") + ")"
	}
}

func (d describer) spellEach(variables *types.Tuple) []string {
	var spelt []string
	for variable := range variables.Variables() {
		spelt = append(spelt, d.spell(variable.Type()))
	}
	return spelt
}

func (d describer) spellInterface(t *types.Interface) string {
	var parts []string
	// Embedded methods are among the interface's own, but a constraint's other terms are not.
	for embedded := range t.EmbeddedTypes() {
		inner, isInterface := embedded.Underlying().(*types.Interface)
		if !isInterface || !inner.IsMethodSet() {
			parts = append(parts, d.spell(embedded))
		}
	}
	for method := range t.Methods() {
		parts = append(parts, method.Name()+d.spellSignature(method.Signature()))
	}
	if len(parts) == 0 {
		return "any"
	}
	slices.Sort(parts)
	return "interface{" + strings.Join(parts, "; ") + "}"
}
