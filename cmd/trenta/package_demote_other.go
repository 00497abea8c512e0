//go:build !linux

package main

import "context"

func (*siteJob) demote(context.Context) error { return errNoRoot }
