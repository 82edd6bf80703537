#import <Cocoa/Cocoa.h>
#include <dispatch/dispatch.h>
#include <stdbool.h>
#include <string.h>

// choosePath waits, off the main thread, for a sheet. types is extensions with dots
// between them. The result is NULL if nothing was chosen, and the caller frees it.
char *choosePath(uintptr_t owner, bool saving, bool folders, const char *title, const char *folder, const char *name, const char *types) {
	__block char *chosen = NULL;
	dispatch_semaphore_t closed = dispatch_semaphore_create(0);
	dispatch_async(dispatch_get_main_queue(), ^{
		NSSavePanel *panel;
		if (saving) {
			panel = [NSSavePanel savePanel];
			[panel setNameFieldStringValue:[NSString stringWithUTF8String:name]];
			[panel setAllowsOtherFileTypes:YES];
		} else {
			NSOpenPanel *opener = [NSOpenPanel openPanel];
			[opener setCanChooseDirectories:folders];
			[opener setCanChooseFiles:!folders];
			panel = opener;
		}
		[panel setCanCreateDirectories:saving || folders];
		[panel setMessage:[NSString stringWithUTF8String:title]];
		[panel setDirectoryURL:[NSURL fileURLWithPath:[NSString stringWithUTF8String:folder]]];
		if (types[0] != 0) {
			[panel setAllowedFileTypes:[[NSString stringWithUTF8String:types] componentsSeparatedByString:@"."]];
		}
		[panel beginSheetModalForWindow:(NSWindow *)owner completionHandler:^(NSInteger answer) {
			if (answer == NSModalResponseOK) {
				chosen = strdup([[[panel URL] path] UTF8String]);
			}
			dispatch_semaphore_signal(closed);
		}];
	});
	dispatch_semaphore_wait(closed, DISPATCH_TIME_FOREVER);
	dispatch_release(closed);
	return chosen;
}
