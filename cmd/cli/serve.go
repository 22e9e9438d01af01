package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/workbench"
)

const defaultAddr = "127.0.0.1:8640"

func (s *session) serveCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the workbench, to edit a fight in a browser and see its odds",
		Long: `Serve the workbench, where you edit a fight in a browser and the odds follow as you type.

It works offline, and only this machine can reach it unless --addr says otherwise.
It prints its address, and runs until Ctrl-C.`,
		Example:           s.examples("serve", "serve --addr 127.0.0.1:9000"),
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return s.serve(cmd.Context(), addr) },
	}
	cmd.Flags().StringVar(&addr, "addr", defaultAddr, "listen on `HOST:PORT`; port 0 takes any that is free")
	return cmd
}

func (s *session) serve(ctx context.Context, addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return refuse("--addr %q: give HOST:PORT, such as %s", shorten(addr), defaultAddr)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("port %s is already in use: stop what is using it, or choose another with --addr %s", port, net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return fmt.Errorf("%w: choose another address with --addr", err)
	}
	defer func() { _ = listener.Close() }() // Serve closes it too

	bound := listener.Addr().(*net.TCPAddr)
	server, err := workbench.New(workbench.Config{Program: s.Name, Systems: s.Systems, Studies: s.studies(), Hosts: hostNames(host, bound.IP)})
	if err != nil {
		return err
	}
	s.warn(exposure(bound)...)
	if bound.IP.IsUnspecified() {
		host = "localhost"
	}
	if _, err := fmt.Fprintf(s.stdout, "The workbench is at http://%s/\n", net.JoinHostPort(host, strconv.Itoa(bound.Port))); err != nil {
		return err
	}
	s.say("Press Ctrl-C to stop.")
	return server.Serve(ctx, listener)
}

// hostNames returns the names by which a server that was asked to listen on a host,
// and so is bound to an IP address, may be reached.
func hostNames(host string, bound net.IP) []string {
	machine, err := os.Hostname()
	if bound.IsLoopback() || err != nil {
		return []string{host}
	}
	return []string{host, machine, machine + ".local"}
}

// exposure warns of an address that other machines can reach.
func exposure(bound *net.TCPAddr) []string {
	if bound.IP.IsLoopback() {
		return nil
	}
	return []string{fmt.Sprintf("%s is open to the network: the workbench has no password, and anyone who can reach it can keep this machine busy", bound)}
}
