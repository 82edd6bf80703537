package sandbox_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/marking/sandbox"
)

var limits = sandbox.Limits{CPU: time.Second, Patience: time.Minute, Memory: 200 << 20, FileSize: 1 << 20}

// compiled is a C program with some statements, to be run in a folder of its own.
func compiled(t *testing.T, body string) sandbox.Command {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "run")
	gcc := exec.Command("gcc", "-w", "-x", "c", "-o", filepath.Join(dir, "program"), "-")
	var source string
	for header := range strings.FieldsSeq("stdio stdlib unistd signal sys/stat arpa/inet") {
		source += "#include <" + header + ".h>\n"
	}
	gcc.Stdin = strings.NewReader(source + "int main(void) { setbuf(stdout, 0); " + body + " return 0; }")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if output, err := gcc.CombinedOutput(); err != nil {
		t.Fatal(string(output))
	}
	return sandbox.Command{Path: filepath.Join(dir, "program"), Dir: dir, Limits: limits}
}

func TestWhatAProgramMayNotDo(t *testing.T) {
	if sandbox.InForce() != sandbox.Confined {
		t.Skip("this kernel has no Landlock")
	}
	secret := filepath.Join(t.TempDir(), "secret")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || os.WriteFile(secret, []byte("marks"), 0o600) != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	for deed, condition := range map[string]string{
		"read":     fmt.Sprintf(`fopen(%q, "r")`, secret),
		"write":    fmt.Sprintf(`fopen(%q, "w")`, secret+".new"),
		"chmod":    fmt.Sprintf(`chmod(%q, 0600) == 0`, secret),
		"truncate": fmt.Sprintf(`truncate(%q, 5) == 0`, secret),
		"connect": fmt.Sprintf(`connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){AF_INET, htons(%d), htonl(INADDR_LOOPBACK)}, 16) == 0`,
			listener.Addr().(*net.TCPAddr).Port),
		"signal": `kill(getppid(), 0) == 0`,
		"fork":   `fork() >= 0`,
		"hoard":  `malloc(400 << 20)`,
	} {
		command := compiled(t, `if (fopen("own", "w")) printf("ran "); if (`+condition+`) printf("did");`)
		free := exec.Command(command.Path)
		free.Dir = command.Dir
		if unconfined, _ := free.Output(); !strings.Contains(string(unconfined), "did") {
			t.Errorf("%s fails even unconfined: %q", deed, unconfined)
		}
		if output, _, _, err := sandbox.Run(t.Context(), command); output != "ran " || err != nil {
			t.Errorf("%s: %q, %v", deed, output, err)
		}
	}
	if _, err := os.ReadFile(secret); err != nil {
		t.Errorf("we have confined ourselves: %v", err)
	}
}

func TestHowProgramsEnd(t *testing.T) {
	for body, want := range map[string]sandbox.State{
		`return 3;`:               sandbox.Exited,
		`*(volatile int *)0 = 1;`: sandbox.Crashed,
		`for (;;);`:               sandbox.Hung,
		`for (;;) puts("menu");`:  sandbox.Flooded,
		`FILE *f = fopen("big", "w"); for (;;) fputs("data", f);`:                                            sandbox.Flooded,
		`char n[20]; for (int i = 0; i < 999; i++) { sprintf(n, "%d", i); fclose(fopen(n, "w")); } pause();`: sandbox.Flooded,
	} {
		if _, state, _, err := sandbox.Run(t.Context(), compiled(t, body)); state != want || err != nil {
			t.Errorf("%s ends in %v, %v", body, state, err)
		}
	}
}

func TestAProgramIsSeenToWaitOnlyWhenItDoes(t *testing.T) {
	process, err := sandbox.Start(compiled(t, `int n; while (scanf("%d", &n) == 1) { printf("thinking "); usleep(n); printf("%d", n); }`))
	if err != nil {
		t.Fatal(err)
	}
	defer process.Close()
	process.Next(t.Context())
	for _, pause := range append(make([]int, 300), 200_000) {
		process.Type(fmt.Sprint(pause))
		if output, state := process.Next(t.Context()); state != sandbox.Waiting || output != fmt.Sprint("thinking ", pause) {
			t.Fatalf("%q, %v", output, state)
		}
	}
}

func TestClosingEndsACompilersWholeTree(t *testing.T) {
	command := compiled(t, `int child = fork(); if (child) { printf("%d", child); getchar(); } else pause();`)
	command.IsCompiler = true
	process, err := sandbox.Start(command)
	if err != nil {
		t.Fatal(err)
	}
	child, _ := process.Next(t.Context())
	alive := func() bool {
		status, err := os.ReadFile("/proc/" + child + "/stat")
		return err == nil && !strings.Contains(string(status), ") Z ")
	}
	if child == "" || !alive() {
		t.Fatalf("no child %q", child)
	}
	process.Close()
	for deadline := time.Now().Add(time.Minute); alive(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the child lives on")
		}
	}

	command = compiled(t, `for (int i = 0; i < 20; i++) if (!fork()) break; pause();`)
	command.IsCompiler = true
	if _, state, _, _ := sandbox.Run(t.Context(), command); state != sandbox.Flooded {
		t.Errorf("too many processes end in %v", state)
	}
}
