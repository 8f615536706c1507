package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	userenv       = windows.NewLazySystemDLL("userenv.dll")
	createProfile = userenv.NewProc("CreateAppContainerProfile")
	deriveSID     = userenv.NewProc("DeriveAppContainerSidFromAppContainerName")
)

const (
	readAccess  = windows.FILE_GENERIC_READ | windows.FILE_GENERIC_EXECUTE
	writeAccess = readAccess | windows.FILE_GENERIC_WRITE | windows.DELETE // and not to change who has access
)

// A container is an AppContainer, which one run has to itself. Later runs use it again, so it
// must keep neither files nor rights.
type container struct {
	claim   windows.Handle
	sid     *windows.SID
	appData string
	profile string // a folder that Windows lets it write in, with its TEMP
	granted []string
}

// openContainer returns an empty container that has a command's files.
func openContainer(c Command) (*container, error) {
	name, claim, err := claimName()
	if err != nil {
		return nil, err
	}
	box := &container{claim: claim}
	err = box.prepare(name, c)
	if err != nil {
		box.close()
		return nil, err
	}
	return box, nil
}

// claimName finds a name that no run is using, in any copy of this program. The claim is a
// named object, which lasts until its handle is closed.
func claimName() (name string, claim windows.Handle, err error) {
	for number := 1; ; number++ {
		name = fmt.Sprint("maze-workbench-run-", number)
		claim, err = windows.CreateMutex(nil, false, windows.StringToUTF16Ptr(name))
		if !errors.Is(err, windows.ERROR_ALREADY_EXISTS) {
			return name, claim, err
		}
		_ = windows.CloseHandle(claim)
	}
}

func (box *container) prepare(name string, c Command) error {
	appData, err := windows.KnownFolderPath(windows.FOLDERID_LocalAppData, 0)
	if err != nil {
		return err
	}
	box.sid, err = containerSID(name)
	if err != nil {
		return err
	}
	box.appData = appData
	box.profile = filepath.Join(appData, "Packages", name, "AC")
	err = box.emptyProfile() // the run before may have been cut short
	if err != nil {
		return err
	}
	for _, path := range append([]string{c.Path}, c.Readable...) {
		err = box.grant(path, readAccess)
		// Only an administrator can grant what is in Program Files, but every container may read that already.
		isInstalled := errors.Is(err, windows.ERROR_ACCESS_DENIED)
		if isInstalled {
			box.granted = box.granted[:len(box.granted)-1]
		} else if err != nil {
			return err
		}
	}
	return box.grant(c.Dir, writeAccess)
}

// makingProfile is held since profiles that are made at one time may fail.
var makingProfile sync.Mutex

// containerSID makes the container of a name, unless it exists.
func containerSID(name string) (*windows.SID, error) {
	makingProfile.Lock()
	defer makingProfile.Unlock()
	err := errors.Join(createProfile.Find(), deriveSID.Find())
	if err != nil {
		return nil, errors.New("this system has no AppContainers")
	}
	const alreadyExists = 0x80070000 | uint32(windows.ERROR_ALREADY_EXISTS) // as an HRESULT
	text := unsafe.Pointer(windows.StringToUTF16Ptr(name))
	var sid *windows.SID
	result, _, _ := createProfile.Call(uintptr(text), uintptr(text), uintptr(text), 0, 0, uintptr(unsafe.Pointer(&sid)))
	if uint32(result) == alreadyExists {
		result, _, _ = deriveSID.Call(uintptr(text), uintptr(unsafe.Pointer(&sid)))
	}
	if uint32(result) != 0 || sid == nil {
		return nil, fmt.Errorf("no AppContainer can be made (error %#x)", uint32(result))
	}
	defer func() { _ = windows.FreeSid(sid) }()
	return sid.Copy()
}

// emptyProfile keeps the folder itself, which has the rights that Windows gave it.
func (box *container) emptyProfile() error {
	entries, err := os.ReadDir(box.profile)
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(box.profile, entry.Name())))
	}
	if err != nil {
		return err
	}
	return os.Mkdir(filepath.Join(box.profile, "Temp"), 0o700)
}

func (box *container) grant(path string, access windows.ACCESS_MASK) error {
	box.granted = append(box.granted, path)
	err := changeAccess(path, box.sid, windows.GRANT_ACCESS, access)
	if err != nil {
		return fmt.Errorf("cannot open %s to an AppContainer: %w", path, err)
	}
	return nil
}

// close gives up the name only if the container has lost all that it was granted.
func (box *container) close() {
	if box.profile != "" {
		_ = box.emptyProfile() // the next run tries again, and does not start if that fails
	}
	for _, path := range box.granted {
		err := changeAccess(path, box.sid, windows.REVOKE_ACCESS, 0)
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return
		}
	}
	_ = windows.CloseHandle(box.claim)
}

// changeAccess changes what a SID may do with a file, or with a folder and all that is in it.
func changeAccess(path string, sid *windows.SID, mode windows.ACCESS_MODE, access windows.ACCESS_MASK) error {
	changingRights.Lock()
	defer changingRights.Unlock()
	old, err := windows.GetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, windows.DACL_SECURITY_INFORMATION)
	if err != nil {
		return err
	}
	change := windows.EXPLICIT_ACCESS{
		AccessPermissions: access, AccessMode: mode, Inheritance: windows.SUB_CONTAINERS_AND_OBJECTS_INHERIT,
		Trustee: windows.TRUSTEE{TrusteeForm: windows.TRUSTEE_IS_SID, TrusteeValue: windows.TrusteeValueFromSID(sid)},
	}
	if old == nil {
		return errors.New("its drive keeps no permissions")
	}
	oldList, _, err := old.DACL()
	if err != nil {
		return err
	}
	list, err := windows.ACLFromEntries([]windows.EXPLICIT_ACCESS{change}, oldList)
	if err != nil {
		return err
	}
	return windows.SetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, windows.DACL_SECURITY_INFORMATION, nil, nil, list, nil)
}
