package language

var cPlusPlus = cFamily(entry{
	id: "c++", title: "C++", tool: "g++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, search: gccSearch("g++"), trial: "trial.cpp",
	plan: func(j job) Plan {
		usual, newest := []string{"-std=gnu++1y"}, "-std=gnu++1z"
		if j.tool.Version >= 8 {
			usual, newest = []string{"-std=gnu++17"}, "-std=gnu++2a"
		}
		if j.tool.Version >= 11 {
			newest = "-std=gnu++2b"
		}
		lenient := func(standard, headers string) []string {
			return append(withHeaders(headers), standard, "-fpermissive", "-Wno-narrowing")
		}
		const allHeaders = oldHeaders + " math.h string limits algorithm"
		plan := planC(j, dialect{"c++", usual, false}, dialect{"c++", lenient("-std=gnu++1y", allHeaders), false},
			dialect{"c++", lenient("-std=gnu++98", oldHeaders), true}, dialect{"c++", lenient(newest, allHeaders), false})
		if j.tool.Version >= 13 { // or a function that forgets to return a value would crash, as it does nowhere else
			for i := range plan.Attempts {
				plan.Attempts[i].Args = append(plan.Attempts[i].Args, "-fno-unreachable-traps")
			}
		}
		return plan
	},
})
