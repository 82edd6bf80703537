package language

var cPlusPlus = entry{
	id: "c++", title: "C++", tool: "g++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"},
	syntax: cSyntax, starts: cStarts,
}
